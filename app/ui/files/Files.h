#pragma once

#include "ui/frame/Router.h"

namespace lian {

/// Open, and the handling of OpenFile: it hands each file to the feature that reads its kind.
void addFiles(Router &router);

} // namespace lian
