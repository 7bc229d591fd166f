# Each type of hostPath, a new subPath, and the event for a path that is not what its type says.
pod typed <<END
securityContext: {runAsUser: 0}
volumes:
- {name: logs, hostPath: {path: /var/log, type: Directory}}
- {name: dir, hostPath: {path: /var/lib/$NS/dir, type: DirectoryOrCreate}}
- {name: file, hostPath: {path: /var/lib/$NS.txt, type: FileOrCreate}}
containers:
- name: tools
  image: $TOOLS
  volumeMounts:
  - {name: logs, mountPath: /logs, readOnly: true}
  - {name: dir, mountPath: /dir}
  - {name: dir, mountPath: /sub, subPath: new/deep}
  - {name: file, mountPath: /file}
END
pod missing <<END
volumes: [{name: data, hostPath: {path: /no/such/dir, type: Directory}}]
containers: [{name: tools, image: $TOOLS, volumeMounts: [{name: data, mountPath: /data}]}]
END
pod mistyped <<END
volumes: [{name: data, hostPath: {path: /var/log, type: File}}]
containers: [{name: tools, image: $TOOLS, volumeMounts: [{name: data, mountPath: /data}]}]
END
ready typed
inside typed sh -c 'echo one >/sub/note; echo two >/file; cat /dir/new/deep/note /file'
events missing FailedMount
events mistyped FailedMount
