apiVersion: v2
name: payments
version: 1.0.0
