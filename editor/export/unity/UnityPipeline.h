#pragma once

namespace inkfrost {

enum class UnityPipeline { Universal, BuiltIn };

} // namespace inkfrost
