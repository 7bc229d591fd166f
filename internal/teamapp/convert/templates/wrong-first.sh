# fails: {{(index .Questions 0).ID}}
podschool answer {{(index .Questions 0).ID}} 'I do not know'
