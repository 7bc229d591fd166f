# With a read-only root, only volumes can be written.
pod locked <<END
volumes: [{name: scratch, emptyDir: {}}]
containers:
- name: tools
  image: $TOOLS
  securityContext: {readOnlyRootFilesystem: true}
  volumeMounts: [{name: scratch, mountPath: /scratch}, {name: scratch, mountPath: /view, readOnly: true}]
END
ready locked
attempt inside locked touch /tmp/file
attempt inside locked mkdir /tmp/folder
inside locked sh -c 'echo written >/scratch/file; cat /view/file'
attempt inside locked rm /view/file
