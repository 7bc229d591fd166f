replicaCount: 1

image:
  tag: "1.0"

# A line on each page.
banner: welcome

service:
  port: 80
