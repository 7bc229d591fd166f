replicaCount: 1

# A line on each page.
banner: welcome

service:
  port: 80
