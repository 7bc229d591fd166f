helm history @release@ -n @ns@
# The history shows no values, so ask for those of each revision.
helm get values @release@ -n @ns@ --revision @good@
helm rollback @release@ @good@ -n @ns@
