apiVersion: v2
name: @chart@
description: Settings for workers
version: 1.10.0
appVersion: "1.0"
