apiVersion: v2
name: @chart@
description: Settings for workers
version: 1.@minor@.0
appVersion: "1.0"
