{{range .Questions -}}
podschool answer {{.ID}} "$({{.Find}})"
{{end -}}
