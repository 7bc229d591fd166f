apiVersion: v1
kind: ConfigMap
metadata: {name: @app@-build, namespace: @ns@}
data:
  Dockerfile: |
    FROM registry.example/@sdk@:1.26 AS build
    USER @builder@
    WORKDIR /src
    COPY . .
    RUN make OUT=/tmp/@program@

    FROM build AS test
    ENTRYPOINT ["make"]
    CMD ["test"]

    FROM registry.example/@base@:@version@
    USER 0
    COPY --from=build /tmp/@program@ /@program@
    RUN mkdir /data && chown @user@ /data
    USER @user@
    EXPOSE @port@
    ENTRYPOINT ["/@program@"]
    CMD ["--port=@port@"]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: @app@, namespace: @ns@}
spec:
  replicas: 0
  selector:
    matchLabels: {app: @app@}
  template:
    metadata:
      labels: {app: @app@}
    spec:
      containers:
        - name: app
          image: registry.example/@app@:1.4.0
          args: ["--workers=@workers@"]
