#pragma once

#include <inkfrost/Image.h>

#include <QStringList>

#include "renderer/support/Json.h"

// Runs the JavaScript in tests/editor/export/web, with the packages that `npm ci` installs.
// These throw an Error with what the script printed if it fails.
namespace inkfrost::testing {

/// Runs a script in Node.js, and parses its standard output.
Json runInNode(std::string_view script, const QStringList& arguments);

/// Serves `folder` on localhost as `/`, imports a script in headless Chromium, and returns what its default export
/// gives for `argument`. It can import `three`, `three/addons/…` and `@pixiv/three-vrm`. A page's `console.error`
/// is a failure, which covers shaders that three cannot compile. Starting a browser is slow: do many things in one.
Json runInBrowser(std::string_view script, const std::filesystem::path& folder, const Json& argument);

/// From what a canvas's `toDataURL()` gave.
Image canvasPicture(const Json& dataUrl);

} // namespace inkfrost::testing
