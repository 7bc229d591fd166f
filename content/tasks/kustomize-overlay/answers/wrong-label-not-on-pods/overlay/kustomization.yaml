resources: [../base]
buildMetadata: [originAnnotations]
namespace: @ns@
namePrefix: @prefix@-
images:
  - {name: podschool.test/web, newTag: "1.1"}
replicas:
  - {name: @app@, count: @replicas@}
labels:
  - pairs: {team: @team@}
