# The queue that the workers read.
queue: default
