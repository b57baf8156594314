export const hi = {
  log: {
    account: {
      downloaded: '{name} ने अपना डेटा डाउनलोड किया',
      deleted: '{name} ने अपना खाता हटाया',
      removed: '{name} का खाता हटाया गया',
    },
  },
  mails: {
    accountRemoved: {
      subject: 'आपका खाता हटा दिया गया है',
      text: '{association} की समिति ने आपका खाता हटा दिया है। अगर आपको लगता है कि यह गलती से हुआ है, तो कृपया उनसे संपर्क करें।',
      action: 'मदद लें',
    },
    accountDeleted: {
      subject: 'आपका खाता हट गया है',
      text: 'आपके कहने पर {association} में आपका खाता, प्रोफ़ाइल और फ़ोटो समेत हटा दिया गया है।',
      action: 'मदद लें',
    },
    adminAccountDeleted: {
      subject: 'एक एडमिन का खाता हटाया गया: {name}',
      text: '{kind, select, accountRemoved {{admin} ने एडमिन {name} का खाता हटा दिया है।} other {एडमिन {name} ने अपना खाता खुद हटा दिया है।}}',
      action: 'एडमिन की सूची देखें',
    },
  },
};
