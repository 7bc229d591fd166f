server:
  # The number of pods.
  @key@: 1

service:
  # The port of the Service.
  port: 80
