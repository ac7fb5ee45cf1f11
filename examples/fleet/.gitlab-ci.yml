# Needs two masked variables, each a project access token: REVIEW_TOKEN (Reporter,
# scope api), and RENDER_TOKEN (scope write_repository), which must be protected.
variables:
  # Set this to the release that your team runs.
  CLUSTERLOOM: github.com/clusterloom/clusterloom/cmd/clusterloom@v0.1.0
  GIT_DEPTH: "0"

default:
  image: golang:1.26
  before_script:
  - go install "$CLUSTERLOOM"

review:
  rules:
  - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  script:
  - clusterloom check intents
  # A plan that deletes a cluster or a pool fails until the merge request is labelled allow-delete.
  - case ",$CI_MERGE_REQUEST_LABELS," in *,allow-delete,*) ALLOW=yes ;; *) ALLOW= ;; esac
  - clusterloom plan --base "$CI_MERGE_REQUEST_DIFF_BASE_SHA" intents --format markdown ${ALLOW:+--allow-delete} > plan.md
  # This fails if the change drops a cluster whose directory it leaves in the tree.
  - clusterloom render intents -o rendered --layout fleet
  # A refused plan is posted too.
  after_script:
  - |
    test -s plan.md || exit 0
    curl --fail --silent --show-error --output /dev/null --header "PRIVATE-TOKEN: $REVIEW_TOKEN" --data-urlencode body@plan.md \
      "$CI_API_V4_URL/projects/$CI_MERGE_REQUEST_PROJECT_ID/merge_requests/$CI_MERGE_REQUEST_IID/notes"

render:
  rules:
  - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
  resource_group: render
  script:
  - git fetch origin "$CI_DEFAULT_BRANCH"
  - git checkout --detach FETCH_HEAD
  - clusterloom render intents -o rendered --layout fleet
  - git add rendered
  - if git diff --cached --quiet; then exit 0; fi
  - git -c user.name=clusterloom -c user.email=clusterloom@example.com commit -m "Render $(git rev-parse --short HEAD)"
  - git push -o ci.skip "https://oauth2:$RENDER_TOKEN@$CI_SERVER_FQDN/$CI_PROJECT_PATH.git" "HEAD:$CI_DEFAULT_BRANCH"
