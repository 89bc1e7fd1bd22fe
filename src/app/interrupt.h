#pragma once

namespace welkin::app {

/// From now on, SIGINT, SIGTERM and SIGHUP only ask us to stop, so that we can disconnect first.
void catch_interrupts();
/// Lets them end the program again.
void release_interrupts();
bool interrupted();

} // namespace welkin::app
