# fails: ready
