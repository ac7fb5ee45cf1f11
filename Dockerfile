# BINARY names the stage that supplies the program: "source" compiles it, and
# "host" takes the one that `make image` compiled, so that nothing is pulled.
ARG BINARY=source

FROM --platform=$BUILDPLATFORM docker.io/library/golang:1.26 AS source
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG TARGETARCH
ARG VERSION=devel
RUN GOARCH=$TARGETARCH make build VERSION=$VERSION && mv bin/clusterloom /clusterloom

FROM scratch AS host
COPY bin/linux/clusterloom /clusterloom

# podman 4 ignores the default above when it decides which stages to build.
FROM ${BINARY:-source} AS binary

FROM scratch
ARG VERSION=devel
ARG REVISION
LABEL org.opencontainers.image.title="clusterloom" \
      org.opencontainers.image.description="Renders Cluster API clusters, providers and add-ons from short intents, offline." \
      org.opencontainers.image.source="https://github.com/clusterloom/clusterloom" \
      org.opencontainers.image.licenses="Apache-2.0" \
      org.opencontainers.image.version="$VERSION" \
      org.opencontainers.image.revision="$REVISION"
# kustomize and kpt run functions as "nobody", by name.
COPY packaging/passwd /etc/passwd
COPY LICENSE /usr/share/doc/clusterloom/LICENSE
COPY --from=binary --chmod=0755 /clusterloom /usr/local/bin/clusterloom
# Argo CD's plugin server looks its command up on PATH.
ENV PATH=/usr/local/bin
USER 65534:65534
ENTRYPOINT ["/usr/local/bin/clusterloom"]
