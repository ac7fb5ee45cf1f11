VERSION  ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo devel)
REVISION ?= $(shell git rev-parse HEAD 2>/dev/null)
IMAGE    ?= localhost/clusterloom:dev
ENGINE   ?= $(shell for e in docker podman; do $$e info >/dev/null 2>&1 && echo $$e && break; done)
TARGETS  ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64
DIST     ?= dist

# Every target compiles with the same settings, so they share one build cache.
export CGO_ENABLED := 0
export GOFLAGS := $(filter-out -trimpath,$(shell go env GOFLAGS)) -trimpath

MODULES := . e2e
LDFLAGS  = -s -w -X github.com/clusterloom/clusterloom/internal/cli.version=$(VERSION)
BUILD    = go build -buildvcs=false -ldflags '$(LDFLAGS)'

.PHONY: build test e2e lint generate tidy image bench dist clean help

build: ## Compile bin/clusterloom
	$(BUILD) -o bin/ ./cmd/clusterloom

test: ## Run the unit and golden tests; needs only Go
	go test ./...

e2e: ## Test the binary against real hosts and API servers; RUN=REGEXP picks tests
	sh e2e/run.sh -run '$(RUN)'

lint: ## Run go vet and golangci-lint on every module
	for m in $(MODULES); do (cd $$m && go vet ./... && golangci-lint run ./...) || exit; done

generate: ## Rewrite generated code, schemas, reference pages and golden files
	go generate ./...
	UPDATE_GOLDEN=1 go test -count=1 ./examples/...

tidy: ## Tidy every go.mod
	for m in $(MODULES); do go -C $$m mod tidy || exit; done

image: ## Build the container image IMAGE from a binary compiled here; pulls nothing
	GOOS=linux $(BUILD) -o bin/linux/ ./cmd/clusterloom
	$(or $(ENGINE),$(error neither docker nor podman has a working engine)) build \
		--build-arg BINARY=host --build-arg VERSION=$(VERSION) --build-arg REVISION=$(REVISION) \
		--tag $(IMAGE) .

bench: build ## Measure speed and memory against helm, kustomize and kubeconform; RUN=REGEXP picks rows
	go run ./bench -only '$(RUN)'

dist: ## Write reproducible archives for TARGETS, and their checksums, to DIST
	for t in $(TARGETS); do \
		GOOS=$${t%/*} GOARCH=$${t#*/} $(BUILD) -o bin/$$t/ ./cmd/clusterloom || exit; \
	done
	go run ./packaging/archive -version $(VERSION) -out $(DIST) $(TARGETS)

clean: ## Remove bin/ and dist/
	rm -rf bin dist

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z0-9]+:.*## / {printf "%-10s %s\n", $$1, $$2}' Makefile
