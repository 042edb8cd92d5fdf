<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="kubetest2" failures="1" tests="2">
<testcase name="Up" classname="kubetest2"><failure>exit status 1</failure></testcase>
<testcase name="Down" classname="kubetest2"></testcase>
</testsuite>
