#pragma once

// Irrlicht's XML headers don't compile as C++20. The rest needs only these names from them.
#define __IRR_XML_H_INCLUDED__
#define __I_XML_READER_H_INCLUDED__
namespace irr::io {
class IXMLReader;
class IXMLReaderUTF8;
} // namespace irr::io

#include <irrlicht/irrlicht.h>
