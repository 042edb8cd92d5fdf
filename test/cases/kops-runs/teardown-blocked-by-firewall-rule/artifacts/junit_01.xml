<?xml version="1.0" encoding="UTF-8"?>
<testsuites><testsuite name="Kubernetes e2e suite" tests="3" failures="0">
<testcase name="[It] [sig-node] Pods should be updated" classname="Kubernetes e2e suite" status="passed" time="8.1"/>
<testcase name="[It] [sig-node] Container Runtime should not be able to pull image from invalid registry" classname="Kubernetes e2e suite" status="passed" time="8.1"/>
<testcase name="[It] [sig-api-machinery] AdmissionWebhook should unconditionally reject operations on fail closed webhook" classname="Kubernetes e2e suite" status="passed" time="8.1"/>
</testsuite></testsuites>
