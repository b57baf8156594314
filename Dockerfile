# The full image has the compiler that SQLite needs where no binary can be downloaded.
FROM node:24-bookworm AS build
WORKDIR /app
COPY . .
RUN npm ci --include=dev && npm prune --omit=dev --ignore-scripts

FROM node:24-bookworm-slim
COPY --from=build /app/package.json /app/
COPY --from=build /app/node_modules /app/node_modules
COPY --from=build /app/dist /app/dist
RUN ln -s /app/dist/cli/main.js /usr/local/bin/aangan && install -d -o node -m 700 /data
USER node
ENV NODE_ENV=production HOST=0.0.0.0 DATA_DIR=/data
VOLUME /data
EXPOSE 3000
CMD ["aangan", "serve"]
