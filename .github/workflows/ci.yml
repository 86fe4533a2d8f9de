name: Test and publish

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    # Debian has Chromium as a plain package, and everything else that the tests start.
    container: golang:1.26-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - name: Install what the tests start
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends xvfb xdotool x11-xkb-utils libgl1 libgl1-mesa-dri libglx-mesa0 \
            libxcursor1 libxi6 libxinerama1 libxrandr2 libxxf86vm1 chromium nodejs qemu-user \
            aapt android-framework-res libsmali-java zipalign apksigner
      - name: Test
        # The original games' sample files are not in the repository. Without CI=true, the tests that read them skip.
        run: |
          git config --global --add safe.directory "$PWD"
          go vet ./...
          CI=false go test -p 1 -timeout 40m ./...

  package:
    needs: test
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # The version comes from the tag.
      - uses: actions/setup-go@v5
        with:
          go-version-file: go.mod
      - name: Install the Android tools
        run: |
          sudo apt-get update
          sudo apt-get install --yes aapt android-framework-res libsmali-java zipalign apksigner
      - name: Build the web folder and the desktop archives
        run: |
          go build -o "$RUNNER_TEMP/pack" ./cmd/pack
          "$RUNNER_TEMP/pack" web --out site
          "$RUNNER_TEMP/pack" desktop --out dist
          (cd site && zip -qr ../dist/cubby-web.zip .)
          (cd dist && sha256sum cubby-web.zip >> SHA256SUMS)
      - name: Build the Android app
        env:
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
          CUBBY_KEYSTORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
        run: |
          if [ -n "$KEYSTORE" ]; then
            export CUBBY_KEYSTORE="$RUNNER_TEMP/android.keystore"
            base64 --decode <<< "$KEYSTORE" > "$CUBBY_KEYSTORE"
          elif [ "$GITHUB_REF_TYPE" = tag ]; then
            echo "::warning::ANDROID_KEYSTORE_BASE64 is not set, so this release has no APK: one signed with a throwaway key could never be updated."
            exit 0
          fi
          "$RUNNER_TEMP/pack" apk --out dist
          (cd dist && sha256sum cubby.apk >> SHA256SUMS)
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: dist
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site

  release:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: packages
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

  pages:
    if: github.event_name == 'push' && github.ref == 'refs/heads/main'
    needs: package
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
