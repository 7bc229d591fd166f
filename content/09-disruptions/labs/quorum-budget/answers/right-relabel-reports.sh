# variants: counts-others
kubectl -n shop patch deployment reports -p '{"spec":{"template":{"metadata":{"labels":{"team":"analytics"}}}}}'
