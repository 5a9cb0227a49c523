name: tantalus

services:
  tantalus:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    restart: unless-stopped
    environment:
      # Until app.url is set, pairing links use the first name, and the ports below are published only there.
      TANTALUS_ALLOWED_HOSTS: 127.0.0.1,${TANTALUS_DOMAIN:-tantalus.home.example}
      TANTALUS_NOTIFY_URLS: ${TANTALUS_NOTIFY_URLS:-}
      TZ: ${TZ:-UTC}
    ports: ["127.0.0.1:5197:5197", "127.0.0.1:5198:5198"]
    volumes: ["data:/data"]
    read_only: true
    tmpfs: ["/tmp"]
    shm_size: 512m
    cap_drop: ["ALL"]
    security_opt: ["no-new-privileges:true"]

  caddy:
    profiles: ["https"]
    image: caddy:2
    restart: unless-stopped
    environment:
      TANTALUS_DOMAIN: ${TANTALUS_DOMAIN:-tantalus.home.example}
      TANTALUS_TLS: ${TANTALUS_TLS:-internal}
      TANTALUS_HTTP: tantalus:5197
      TANTALUS_GRPC: tantalus:5198
    ports: ["80:80", "443:443"]
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "caddy:/data"]

volumes:
  data:
  caddy:
