slug: health-check-hung-up
title: A client closed its connection before the TLS handshake
errorMessage: 'http: TLS handshake error from %s: EOF'
otherMessages:
  - 'http: TLS handshake error from %s: connection reset by peer'
  - 'rejected connection%s"error":"EOF"'
area: control-plane
role: harmless
documentation: A load balancer's TCP health check opens the port and closes it again, and the server logs each one.
examples:
  match:
    - 'I0301 10:00:00.000000 11 log.go:245] http: TLS handshake error from 10.0.0.7:41200: EOF'
  noMatch:
    - 'http: TLS handshake error from 10.0.0.7:41200: remote error: tls: bad certificate'
