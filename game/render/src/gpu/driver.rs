//! Direct OpenGL calls, for what Fyrox's graphics server doesn't offer.

use fyrox::{
    graphics::{buffer::GpuBuffer, geometry_buffer::GpuGeometryBuffer, server::GraphicsServer},
    graphics_gl::{buffer::GlBuffer, geometry_buffer::GlGeometryBuffer, server::GlGraphicsServer},
};
use glow::HasContext;
use std::collections::VecDeque;

/// Substrings of the names of software rasterisers.
const SOFTWARE_RENDERERS: [&str; 6] =
    ["llvmpipe", "softpipe", "swiftshader", "software", "basic render", "gdi generic"];

fn open_gl(server: &dyn GraphicsServer) -> Option<&glow::Context> {
    server.as_any().downcast_ref::<GlGraphicsServer>().map(|server| &server.gl)
}

/// The GPU's name, its maker and the driver's version.
pub(crate) fn describe(server: &dyn GraphicsServer) -> String {
    let Some(gl) = open_gl(server) else { return "unknown".into() };
    // Most browsers give their own name as the renderer's, and the GPU's only by this extension.
    const UNMASKED_RENDERER: u32 = 0x9246;
    let is_masked = gl.supported_extensions().contains("WEBGL_debug_renderer_info");
    let renderer = if is_masked { UNMASKED_RENDERER } else { glow::RENDERER };
    // SAFETY: the context is current, and every version of OpenGL has these three strings.
    [renderer, glow::VENDOR, glow::VERSION]
        .map(|name| unsafe { gl.get_parameter_string(name) })
        .join("; ")
}

pub(crate) fn is_software(description: &str) -> bool {
    let description = description.to_lowercase();
    SOFTWARE_RENDERERS.iter().any(|name| description.contains(name))
}

/// Makes the next write allocate new storage, which is known as orphaning. Overwriting a buffer
/// that an earlier draw still reads makes many drivers wait for the GPU, and Fyrox allocates only
/// when it believes the buffer too small.
pub(super) fn orphan(buffer: &GpuBuffer) {
    if let Some(buffer) = (*buffer.0).as_any().downcast_ref::<GlBuffer>() {
        buffer.size.set(0);
    }
}

/// Like [`orphan`], for one of a mesh's vertex buffers.
pub(super) fn orphan_vertices(geometry: &GpuGeometryBuffer, buffer: usize) {
    if let Some(geometry) = (*geometry.0).as_any().downcast_ref::<GlGeometryBuffer>() {
        geometry.buffers[buffer].size.set(0);
    }
}

/// Measures how long the GPU works on a frame, with timer queries. Their results are read a few
/// frames later, so that nothing waits. The queries last as long as the context.
#[derive(Default)]
pub(crate) struct GpuTimer {
    pending: VecDeque<glow::Query>,
    spare: Vec<glow::Query>,
    /// The GPU time of the latest frame that has a result. OpenGL ES has no timer queries.
    pub(crate) seconds: Option<f32>,
}

impl GpuTimer {
    const MAX_PENDING: usize = 8;

    pub(super) fn measure<T>(
        &mut self,
        server: &dyn GraphicsServer,
        draw: impl FnOnce() -> T,
    ) -> T {
        let Some(gl) = open_gl(server).filter(|gl| !gl.version().is_embedded) else {
            return draw();
        };
        // SAFETY: the context is current, timer queries are part of OpenGL 3.3, and each query was
        // made by this context.
        unsafe {
            while let Some(&query) = self.pending.front()
                && gl.get_query_parameter_u32(query, glow::QUERY_RESULT_AVAILABLE) != 0
            {
                let nanoseconds = gl.get_query_parameter_u32(query, glow::QUERY_RESULT);
                self.seconds = Some(nanoseconds as f32 / 1e9);
                self.spare.extend(self.pending.pop_front());
            }
            let query = (self.pending.len() < Self::MAX_PENDING)
                .then(|| self.spare.pop().or_else(|| gl.create_query().ok()));
            let Some(query) = query.flatten() else { return draw() };
            gl.begin_query(glow::TIME_ELAPSED, query);
            let drawn = draw();
            gl.end_query(glow::TIME_ELAPSED);
            self.pending.push_back(query);
            drawn
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn software_drivers_are_told_from_gpus_whose_names_look_alike() {
        let software = [
            "llvmpipe (LLVM 15.0.6, 256 bits); Mesa/X.org; 4.5 (Core Profile) Mesa 22.3.6",
            "Apple Software Renderer; Apple Inc.; 4.1",
            "D3D12 (Microsoft Basic Render Driver); Microsoft Corporation; 4.6",
        ];
        let gpus = [
            "AMD Custom GPU 0405 (radeonsi, vangogh, LLVM 15.0.7); AMD; 4.6 Mesa 23.1.3",
            "Mesa Intel(R) UHD Graphics 620 (KBL GT2); Intel; 4.6",
            "Apple M1; Apple; 4.1 Metal - 83.1",
        ];
        assert!(software.into_iter().all(is_software) && !gpus.into_iter().any(is_software));
    }
}
