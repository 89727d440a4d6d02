FROM python:3.11-slim-bookworm AS build
COPY . /source
RUN python -m venv /opt/mallette \
    && /opt/mallette/bin/pip install --no-cache-dir -c /source/constraints.txt '/source[postgres]'

FROM python:3.11-slim-bookworm
COPY --from=build /opt/mallette /opt/mallette
RUN apt-get update \
    && apt-get install -y --no-install-recommends stockfish \
    && rm -r /var/lib/apt/lists/*
RUN useradd --uid 10001 --create-home --home-dir /var/lib/mallette mallette
ENV PATH=/opt/mallette/bin:$PATH LOG_FORMAT=json METRICS_PORT=9464
USER mallette
WORKDIR /var/lib/mallette
VOLUME /var/lib/mallette
HEALTHCHECK --start-period=60s CMD ["python", "-c", "import os, urllib.request as web; web.urlopen('http://127.0.0.1:%s/health' % os.environ['METRICS_PORT'], timeout=10)"]
ENTRYPOINT ["mallette"]
CMD ["run"]
