kubectl create namespace done
