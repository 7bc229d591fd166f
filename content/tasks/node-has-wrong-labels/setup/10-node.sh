kubectl label node @node@ @ns@.example/pool=@stale@
