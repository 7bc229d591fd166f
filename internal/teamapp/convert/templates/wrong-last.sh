# fails: {{.LastQuestion.ID}}
{{template "right.sh" . -}}
podschool answer {{.LastQuestion.ID}} '{{.LastQuestion.Answer}}-2'
