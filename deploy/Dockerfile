# Build from the checkout's root: docker build -f deploy/Dockerfile .
FROM python:3.11-slim-bookworm

RUN apt-get update \
    && apt-get install -y --no-install-recommends chromium libatomic1 xvfb fonts-liberation tini \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 1000 --home-dir /data tantalus \
    && install -d -o tantalus -g tantalus -m 700 /data
RUN --mount=type=bind,target=/source \
    pip install --no-cache-dir --constraint /source/constraints.txt /source
COPY deploy/with-display /usr/local/bin/

USER tantalus
WORKDIR /data
VOLUME /data
ENV TANTALUS_DATA_DIR=/data TANTALUS_HOST=0.0.0.0 DISPLAY=:97
EXPOSE 5197 5198
HEALTHCHECK --start-period=1m \
    CMD ["python", "-c", "from urllib.request import urlopen; urlopen('http://127.0.0.1:5197/api/health')"]
ENTRYPOINT ["tini", "--", "with-display"]
CMD ["tantalus", "serve"]
