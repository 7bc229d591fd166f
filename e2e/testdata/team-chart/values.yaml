password: change-me
