export const mr = {
  errors: {
    imageTooLarge: 'हा फोटो {limit} मेगापिक्सेलच्या मर्यादेपेक्षा मोठा आहे.',
    notAnImage: 'ही फाइल फोटो म्हणून वापरता येत नाही. JPEG, PNG, WebP, AVIF किंवा HEIC फोटो निवडा.',
    imageDamaged: 'हा फोटो खराब किंवा अपूर्ण आहे. तो पुन्हा निवडा, किंवा दुसरा निवडा.',
  },
};
