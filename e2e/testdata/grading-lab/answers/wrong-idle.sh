# fails: done
true
