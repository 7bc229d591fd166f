# A subPath mounts one file or folder of a volume, and misses later updates.
quietly kubectl create configmap settings --from-literal mode=old
pod reader <<END
volumes: [{name: settings, configMap: {name: settings}}, {name: scratch, emptyDir: {}}]
containers:
- name: tools
  image: $TOOLS
  volumeMounts:
  - {name: settings, mountPath: /whole}
  - {name: settings, mountPath: /etc/mode, subPath: mode}
  - {name: scratch, mountPath: /scratch}
  - {name: scratch, mountPath: /part, subPath: a/b}
END
ready reader
inside reader sh -c 'touch /part/file; ls /scratch/a/b; ls /etc/passwd'
quietly kubectl patch configmap settings -p '{"data": {"mode": "new"}}'
await new resynced reader inside reader grep . /whole/mode /etc/mode
