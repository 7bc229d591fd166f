# Images that cannot be had. Only the reasons are compared, since the wording is the registry's.
quietly kubectl run missing --image podschool.test/web:9.9
quietly kubectl run never --image podschool.test/web:9.9 --image-pull-policy Never
pod invalid <<END
containers: [{name: web, image: podschool.test/WEB:1.0}]
END
await ErrImageNeverPull row never
await InvalidImageName row invalid
await ImagePullBackOff resynced missing row missing
events missing Pulling 'Failed to pull' ErrImagePull 'Normal BackOff' ImagePullBackOff | sed -E 's/: (Pulling|Failed|Back-off) .*//'
field pod/missing '{.status.phase}'
