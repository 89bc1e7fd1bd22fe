#pragma once

#include "settings/fields.h"

#include <glm/ext/vector_uint3_sized.hpp>

namespace welkin::settings {

/// A colour that is written as `(red,green,blue)`.
void describe_color(Fields& fields, Fields::Name name, glm::u8vec3& color);

} // namespace welkin::settings
