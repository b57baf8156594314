services:
  aangan:
    build: .
    env_file: .env
    ports:
      - 127.0.0.1:3000:3000
    volumes:
      - data:/data
    restart: unless-stopped
    stop_grace_period: 45s

volumes:
  data:
