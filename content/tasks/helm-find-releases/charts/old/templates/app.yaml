apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Release.Name }}
data:
  QUEUE: {{ .Values.queue | quote }}
