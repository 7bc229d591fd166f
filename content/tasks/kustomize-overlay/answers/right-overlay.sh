kubectl apply -k @ns@/overlay
