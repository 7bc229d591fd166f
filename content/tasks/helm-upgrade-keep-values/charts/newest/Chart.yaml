apiVersion: v2
name: @chart@
description: A web server
version: 2.0.0
appVersion: "1.1"
