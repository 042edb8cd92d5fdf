<?xml version="1.0" encoding="UTF-8"?>
<testsuites><testsuite name="Kubernetes e2e suite" tests="4" failures="1">
<testcase name="[It] [sig-node] Pods should be updated" classname="Kubernetes e2e suite" status="passed" time="8.1"/>
<testcase name="[It] [sig-node] Container Runtime should not be able to pull image from invalid registry" classname="Kubernetes e2e suite" status="passed" time="8.1"/>
<testcase name="[It] [sig-api-machinery] AdmissionWebhook should unconditionally reject operations on fail closed webhook" classname="Kubernetes e2e suite" status="passed" time="8.1"/>
<testcase name="[sig-cli] Kubectl client Simple pod [It] should support exec through an HTTP proxy" classname="Kubernetes e2e suite" status="failed" time="304.1"><failure type="failed" message='Missing expected log message "Accepting CONNECT to" on proxy server'>[FAILED] Missing expected log message "Accepting CONNECT to" on proxy server</failure></testcase>
</testsuite></testsuites>
