kubectl label node @node@ @key@=@ns@
