#pragma once

#include <QtGlobal>

// Qt moved this header when it made the class public.
#if QT_VERSION >= QT_VERSION_CHECK(6, 6, 0)
#include <rhi/qshaderbaker.h>
#else
#include <QtShaderTools/private/qshaderbaker_p.h>
#endif
