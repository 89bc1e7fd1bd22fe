#pragma once

#include <string>

// Each file holds the triangle (0, 0, 1), (1, 0, 1), (0, 1, 1), in its own format's space.
namespace welkin::test {

/// Twice, in two groups.
std::string obj_file();
/// The second vertex follows the joint "arm", which from frame 1 to 11 turns a quarter about Z.
std::string b3d_file();
/// The frame "slider" holds it at x = 2, and moves it to x = 6 by frame 10.
std::string x_file();
/// With vertex colours and texture 1. The joint "arm", at z = 1, has the animations "turn" (a quarter about X in two
/// seconds) and "jump" (a step to y = 1). It moves the triangle through a skin, or else as its parent.
std::string gltf_file(bool skinned);
std::string glb_file();

} // namespace welkin::test
