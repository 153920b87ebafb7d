# shellcheck shell=bash
# Puts the tools that .ci/install fetches on the PATH.
export BUNKAI_CI_TOOLS=${BUNKAI_CI_TOOLS:-$HOME/.cache/bunkai-ci}
export PATH=$BUNKAI_CI_TOOLS/python/bin:$BUNKAI_CI_TOOLS/conda/bin:$PATH
export DOTNET_ROOT=$BUNKAI_CI_TOOLS/dotnet/lib/dotnet
export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1
export PATH=$DOTNET_ROOT:$BUNKAI_CI_TOOLS/kotlin/libexec/kotlin/bin:$BUNKAI_CI_TOOLS/gradle/bin:$PATH
export KTLINT=$BUNKAI_CI_TOOLS/ktlint/ktlint-cli-all.jar
PATH=$PATH:$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)/node_modules/.bin
