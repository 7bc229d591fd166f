apiVersion: v2
name: @chart@
description: A web server
version: 1.0.0
appVersion: "1.0"
