name: clusters

on:
  pull_request:
    types: [opened, synchronize, reopened, labeled, unlabeled]
  push:
    branches: [main]

env:
  # Set this to the release that your team runs.
  CLUSTERLOOM: github.com/clusterloom/clusterloom/cmd/clusterloom@v0.1.0

jobs:
  review:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write
    steps:
    - uses: actions/checkout@v4
      with: {fetch-depth: 0}
    - uses: actions/setup-go@v5
      with: {go-version: stable, cache: false}
    - name: Install
      run: go install "$CLUSTERLOOM"
    - name: Check
      run: clusterloom check intents --format github
    # A plan that deletes a cluster or a pool fails until the pull request is labelled allow-delete.
    - name: Plan
      env:
        ALLOW: ${{ contains(github.event.pull_request.labels.*.name, 'allow-delete') && 'yes' || '' }}
      run: clusterloom plan --base "origin/$GITHUB_BASE_REF" intents --format markdown ${ALLOW:+--allow-delete} > plan.md
    # A refused plan is posted too. A fork's token cannot comment, so there it is only in the summary.
    - name: Post the plan
      if: ${{ !cancelled() }}
      env:
        GH_TOKEN: ${{ github.token }}
        NUMBER: ${{ github.event.pull_request.number }}
        FORK: ${{ github.event.pull_request.head.repo.fork }}
      run: |
        test -s plan.md || exit 0
        cat plan.md >> "$GITHUB_STEP_SUMMARY"
        test "$FORK" = true || gh pr comment "$NUMBER" --body-file plan.md --edit-last --create-if-none
    # This fails if the change drops a cluster whose directory it leaves in the tree.
    - name: Try the render
      run: clusterloom render intents -o rendered --layout fleet

  render:
    if: github.event_name == 'push'
    runs-on: ubuntu-latest
    concurrency: render
    permissions:
      contents: write
    steps:
    - uses: actions/checkout@v4
      with: {ref: main}
    - uses: actions/setup-go@v5
      with: {go-version: stable, cache: false}
    - name: Install
      run: go install "$CLUSTERLOOM"
    - name: Render and commit
      run: |
        clusterloom render intents -o rendered --layout fleet
        git add rendered
        git diff --cached --quiet && exit 0
        git -c user.name=clusterloom -c user.email=clusterloom@example.com commit -m "Render $(git rev-parse --short HEAD)"
        git push origin HEAD:main
