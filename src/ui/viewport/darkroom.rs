use super::pipelines::COLOUR;
use super::renderer::Renderer;
use crate::diorama::Frame;
use crate::locale::{Message, msg};
use image::RgbaImage;
use std::sync::mpsc;

/// Draws the same pictures as the window, with no display.
pub struct Darkroom {
    device: wgpu::Device,
    queue: wgpu::Queue,
    renderer: Renderer,
}

impl Darkroom {
    /// The most pixels along a side of a picture.
    pub const LONGEST_SIDE: u32 = 4096;

    pub fn open() -> Result<Self, Message> {
        let instance =
            wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
        let adapter = pollster::block_on(instance.request_adapter(&Default::default()));
        let adapter = adapter.map_err(|_| msg!("no-graphics"))?;
        let required_limits =
            wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
        let wanted = wgpu::DeviceDescriptor { required_limits, ..Default::default() };
        let (device, queue) =
            pollster::block_on(adapter.request_device(&wanted)).map_err(failure)?;
        Ok(Self { renderer: Renderer::new(&device, COLOUR), device, queue })
    }

    /// With a pixel for each unit of the frame's view.
    pub fn develop(&mut self, frame: &Frame) -> Result<RgbaImage, Message> {
        let largest = Self::LONGEST_SIDE.min(self.device.limits().max_texture_dimension_2d);
        let [width, height] = frame.lens.size.to_array().map(|side| (side as u32).min(largest));
        let stride = (4 * width).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = self.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: u64::from(stride * height),
            usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        let mut encoder = self.device.create_command_encoder(&Default::default());
        let picture =
            self.renderer.draw(&self.device, &self.queue, &mut encoder, frame, [width, height]);
        let layout =
            wgpu::TexelCopyBufferLayout { bytes_per_row: Some(stride), ..Default::default() };
        let destination = wgpu::TexelCopyBufferInfo { buffer: &buffer, layout };
        encoder.copy_texture_to_buffer(picture.as_image_copy(), destination, picture.size());
        self.queue.submit([encoder.finish()]);

        let (sender, mapped) = mpsc::channel();
        buffer.map_async(wgpu::MapMode::Read, .., move |outcome| _ = sender.send(outcome));
        self.device.poll(wgpu::PollType::wait_indefinitely()).map_err(failure)?;
        mapped.recv().map_err(failure)?.map_err(failure)?;
        let (bytes, mut image) =
            (buffer.get_mapped_range(..).map_err(failure)?, RgbaImage::new(width, height));
        for (row, padded) in image.chunks_mut(4 * width as usize).zip(bytes.chunks(stride as usize))
        {
            row.copy_from_slice(&padded[..row.len()]);
        }
        Ok(image)
    }
}

fn failure(cause: impl ToString) -> Message {
    msg!("graphics-failed", cause = cause.to_string())
}
